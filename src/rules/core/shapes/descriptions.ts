/**
 * The one way to read what a field or a shape says of itself. In the package, `description` holds only a mark, and this
 * module is replaced by one that looks the text up. So a bundle without forms or schemas has none of the texts.
 */
export const descriptionOf = ({ description }: { description: string }): string => description;
