import type { FastifyReply } from 'fastify';

export const SVG = 'image/svg+xml';

/** Opened by itself, an SVG is a document that could run scripts. This one may load and run nothing. */
export function asPicture(svg: string, reply: FastifyReply): string {
  reply.type(`${SVG}; charset=utf-8`);
  reply.header('content-security-policy', "default-src 'none'").header('x-content-type-options', 'nosniff');
  return svg;
}
