/** The bundler puts the module's bytes here, gzipped: as text they would otherwise compress poorly. */
declare module 'loftwire.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
