declare module "figure:*" {
  const outline: string;
  export default outline;
}
