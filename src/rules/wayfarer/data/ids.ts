export const idFrom = (name: string): string => name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
