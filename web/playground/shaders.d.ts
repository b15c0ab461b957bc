// The bundler gives these as text.
declare module "*.vert" {
    const text: string;
    export default text;
}
declare module "*.frag" {
    const text: string;
    export default text;
}
declare module "*.comp" {
    const text: string;
    export default text;
}
declare module "*.glsl" {
    const text: string;
    export default text;
}
