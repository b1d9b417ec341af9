import { Controller } from '@nestjs/common';
import { type Call, Route } from '../http/route';
import { notFound } from '../../rules/core';
import { ERROR_CODES, problemType } from './problem-types';
import { ProblemTypeShape } from './problem.shapes';

@Controller()
export class ProblemsController {
  @Route('GET /problems/:code', {
    summary: 'What an error code means',
    tag: 'Service',
    answer: ProblemTypeShape,
    choices: { code: ERROR_CODES },
  })
  readProblemType({ params }: Call<'code'>): ProblemTypeShape {
    const code = ERROR_CODES.find((known) => known === params.code);
    if (!code) throw notFound('error code', params.code, ERROR_CODES);
    return problemType(code);
  }
}
