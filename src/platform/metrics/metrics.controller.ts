import { Controller } from '@nestjs/common';
import { collectDefaultMetrics, register } from 'prom-client';
import { type Call, Route } from '../http/route';

collectDefaultMetrics();

@Controller()
export class MetricsController {
  @Route('GET /metrics', {
    summary: "This instance's metrics, for Prometheus",
    tag: 'Service',
    produces: ['text/plain'],
  })
  readMetrics({ reply }: Call): Promise<string> {
    reply.type(register.contentType).header('cache-control', 'no-store');
    return register.metrics();
  }
}
