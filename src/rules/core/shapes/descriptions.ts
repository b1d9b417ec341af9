// The one way to read what a field or a shape says of itself. In the package, each text is only a mark, and this module
// is replaced by one that looks the text up. So a bundle without forms or schemas has none of the texts.

export const descriptionOf = ({ description }: { description: string }): string => description;

export const labelOf = ({ label }: { label?: string }): string | undefined => label;
