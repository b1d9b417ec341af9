import type { ApiRequest } from '../api/client';
import { curlOf } from '../api/curl';
import { box, h } from '../dom';

/** The request behind a panel, ready to paste into a shell. */
export class RequestView {
  private readonly address = h('code');
  private readonly command = h('pre', { tabIndex: 0, role: 'group', ariaLabel: 'The request as a curl command' });
  private readonly status = h('span', { role: 'status' });
  private readonly button = h('button', { onclick: () => this.copy() }, 'Copy as curl');

  readonly element = h(
    'section',
    { className: 'request' },
    box('row', this.address, this.status, this.button),
    this.command,
  );

  /** Gives the request back, so that what is shown is what is sent. */
  show(request: ApiRequest): ApiRequest {
    this.address.textContent = `POST ${request.path}`;
    this.command.textContent = curlOf(request, location.origin);
    this.status.textContent = '';
    return request;
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.command.textContent);
      this.status.textContent = 'Copied';
    } catch {
      // Browsers keep the clipboard from plain HTTP pages on other machines.
      getSelection()?.selectAllChildren(this.command);
      this.status.textContent = 'Selected: now copy it';
    }
  }
}
