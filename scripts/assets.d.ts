declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?commonjs" {
  const text: string;
  export default text;
}

declare module "*.hbs" {
  const render: (view: object) => string;
  export default render;
}
