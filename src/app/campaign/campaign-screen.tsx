import './campaign.css';
import { Link, NavLink, Outlet } from 'react-router';
import { BOOKS } from '../books/books';
import { keptCampaigns } from '../kept/records';
import { Button } from '../ui/button';
import { listed, number } from '../ui/format';
import { Page } from '../ui/page';
import { type Membership, useCampaignRecord, useOwnKey, useShips, WithMembership } from './membership';
import { OwnKey } from './own-key';
import { ROLE_NAMES } from './roles';

/** Such as "You play Mira, at the guns". */
function usePart(member: Membership): string {
  const { characters: own = [] } = useOwnKey(member).data ?? {};
  const people = (useShips(member).data ?? [])
    .flatMap(({ ship }) => ship.characters ?? [])
    .filter(({ key }) => own.includes(key));
  const parts = people.map(({ key, name = key, stations = [] }) =>
    stations.length > 0 ? `${name} (${listed(stations)})` : name,
  );
  return parts.length > 0 ? `You play ${listed(parts)}` : ROLE_NAMES[member.kept.role];
}

function Sections({ member }: { member: Membership }) {
  const { kept, isGameMaster } = member;
  const { name = kept.name, day } = useCampaignRecord(member).data ?? {};
  const facts = [BOOKS[kept.book].name, usePart(member), day !== undefined && `Day\u00a0${number(day)}`];
  return (
    <Page title={name} above={<Link to="/campaigns">Campaigns</Link>} lead={facts.filter(Boolean).join(' · ')}>
      {kept.isKeyUnsaved && (
        <section className="notice warn stack">
          <h2>First, keep your key</h2>
          <OwnKey campaign={kept}>
            <Button variant="primary" onClick={() => keptCampaigns.save({ ...kept, isKeyUnsaved: undefined })}>
              I have saved it
            </Button>
          </OwnKey>
        </section>
      )}
      <nav className="tabs campaign-tabs" aria-label="Campaign">
        <NavLink to="." end>
          Overview
        </NavLink>
        {isGameMaster && <NavLink to="players">Players</NavLink>}
        <NavLink to="chart">Chart</NavLink>
        <NavLink to="rules">Rules</NavLink>
        <NavLink to="keeping">{isGameMaster ? 'Backups' : 'Your key'}</NavLink>
      </nav>
      <Outlet context={member} />
    </Page>
  );
}

export const CampaignScreen = () => (
  <WithMembership>{(member) => <Sections key={member.kept.id} member={member} />}</WithMembership>
);
