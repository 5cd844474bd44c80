declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?commonjs" {
  const text: string;
  export default text;
}

declare module "*?folder" {
  const files: readonly { readonly name: string; readonly source: string; readonly commonJs: string }[];
  export default files;
}

declare module "*.hbs" {
  const render: (view: object) => string;
  export default render;
}
