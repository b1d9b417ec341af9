import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { useOutletContext, useParams } from 'react-router';
import { allPages, type ShipRecord as RecordOf } from 'skyhelm-client';
import type { AnyTypes } from '../books/books';
import { type KeptCampaign, keptCampaigns } from '../kept/records';
import { type Campaign, campaignOf, patientClient } from '../server/client';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';

export type ShipRecord = RecordOf<AnyTypes>;

/** This browser's place in one campaign. */
export interface Membership {
  kept: KeptCampaign;
  api: Campaign;
  /** The same calls, with time for long work. */
  patientApi: Campaign;
  isGameMaster: boolean;
}

const membershipOf = (kept: KeptCampaign): Membership => ({
  kept,
  api: campaignOf(kept),
  patientApi: patientClient(kept.key).book(kept.book).campaign(kept.id) as Campaign,
  isGameMaster: kept.role === 'gm',
});

/** For a route with a `campaignId`. */
export function WithMembership({ children }: { children(member: Membership): ReactNode }) {
  const kept = keptCampaigns.useOne(useParams().campaignId);
  const member = useMemo(() => kept && membershipOf(kept), [kept]);
  if (member) return children(member);
  return (
    <Page
      title="This browser has no key to that campaign"
      lead="Open your invitation, or your game master's link, to get in."
      narrow
    >
      <div>
        <ButtonLink to="/campaigns">Your campaigns</ButtonLink>
      </div>
    </Page>
  );
}

/** For the sections of a campaign's screen. */
export const useMembership = () => useOutletContext<Membership>();

export function useCampaignQuery<Data>(
  { kept, api }: Membership,
  name: unknown[],
  read: (api: Campaign) => Promise<Data>,
  refetchInterval?: number,
) {
  return useQuery({ queryKey: ['campaign', kept.id, kept.key, ...name], queryFn: () => read(api), refetchInterval });
}

export const useCampaignRecord = (member: Membership) =>
  useCampaignQuery(member, ['record'], (api) => api.getCampaign());
export const useOwnKey = (member: Membership) => useCampaignQuery(member, ['own key'], (api) => api.getOwnKey());
export const useShips = (member: Membership) => useCampaignQuery(member, ['ships'], (api) => allPages(api.listShips));
export const usePlaces = (member: Membership) =>
  useCampaignQuery(member, ['places'], (api) => allPages(api.listPlaces));

/** A write, after which all that is shown of the campaign is read again. */
export function useChange<Answer, Input = void>(
  { kept }: Membership,
  write: (input: Input) => Promise<Answer>,
  onDone?: (answer: Answer) => unknown,
) {
  const cache = useQueryClient();
  return useMutation({
    mutationFn: write,
    onSuccess: (answer) => onDone?.(answer),
    onSettled: () => void cache.invalidateQueries({ queryKey: ['campaign', kept.id] }),
  });
}
