import { kept } from '../kept/kept';
import { TextField } from '../ui/field';
import { Fold } from '../forms/fold';

const useAddress = kept('address-for-friends', { address: '' });

const IS_LOCAL = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);

/** The key is in the fragment, which a browser sends to no server. */
export const joinLink = (campaignId: string, key: string, origin = location.origin): string =>
  `${origin}/#/join/${campaignId}/${key}`;

/** The server's address as friends reach it. */
export function useOriginForFriends(): string {
  const address = useAddress().address.trim();
  const whole = /^https?:\/\//.test(address) ? address : `http://${address}`;
  return IS_LOCAL && URL.canParse(whole) ? new URL(whole).origin : location.origin;
}

export function HowFriendsJoin() {
  const { address } = useAddress();
  const port = location.port || 3000;
  if (!IS_LOCAL) {
    return (
      <p className="muted">
        A link works for anyone who can reach {location.host}.
        {location.protocol === 'http:' && ' This address is not encrypted, so use it only on a network that you trust.'}
      </p>
    );
  }
  return (
    <div className="notice warn stack tight">
      <p>
        <b>A link to {location.hostname} opens only on this machine.</b> Friends on other machines need an address that
        they can reach.
      </p>
      <Fold label="How friends on other machines join" isNeeded={address !== ''}>
        <ol className="stack tight campaign-steps">
          <li>
            Stop Skyhelm, and start it open to your network, with a long secret of your own. Your campaigns stay as they
            are.
            <code>HOST=0.0.0.0 ADMIN_KEY=your-long-secret npm start</code>
            The secret is asked for only when somebody creates a campaign. Players never need it.
          </li>
          <li>Find this machine's address in its network settings, and enter it below. The links then use it.</li>
          <li>
            For friends who are not on your network, put Skyhelm behind a proxy or tunnel with HTTPS, as “Hosting” in
            the manual shows, and enter that address.
          </li>
        </ol>
        <TextField
          label="The address that friends use"
          placeholder={`192.168.1.20:${port}`}
          value={address}
          onChange={(value) => useAddress.setState({ address: value })}
        />
      </Fold>
    </div>
  );
}
