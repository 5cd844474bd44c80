declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?commonjs" {
  const text: string;
  export default text;
}

declare module "*?folder" {
  const joined: { readonly source: string; readonly commonJs: string };
  export default joined;
}

declare module "*.hbs" {
  const render: (view: object) => string;
  export default render;
}
