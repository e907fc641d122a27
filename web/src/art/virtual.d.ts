declare module 'virtual:icons' {
  const groups: Record<string, Record<string, [size: number, path: string]>>;
  export default groups;
}
