// The part of Papa Parse that is used here. Its published types would bring Node's into a package that must not use them.
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string },
    ): { data: string[][]; errors: { code: string }[] };
  };
  export default Papa;
}
