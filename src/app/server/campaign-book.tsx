import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { allPages } from 'skyhelm-client';
import type { AnyBook, BookId } from '../books/books';
import { WithBook } from '../books/with-book';
import type { KeptCampaign } from '../kept/records';
import { Loaded } from '../ui/loaded';
import type { TableBook } from '../work/tasks';
import { type Campaign, campaignOf } from './client';

type Choices = NonNullable<TableBook['choices']>;

const HOMEBREW_LISTS = {
  hulls: 'listHomebrewHulls',
  weapons: 'listHomebrewWeapons',
  ammunition: 'listHomebrewAmmunitionList',
  helms: 'listHomebrewHelms',
  modifications: 'listHomebrewModifications',
  equipment: 'listHomebrewEquipmentList',
  spells: 'listHomebrewSpells',
  'magic-items': 'listHomebrewMagicItems',
  creatures: 'listHomebrewCreatures',
  'sample-ships': 'listHomebrewSampleShips',
  tables: 'listHomebrewTables',
} as const;

async function choicesOf(campaign: Campaign): Promise<Choices> {
  const [{ houseRules }, headings] = await Promise.all([campaign.getCampaign(), allPages(campaign.listHomebrew)]);
  const kinds = [...new Set(headings.map(({ kind }) => kind))];
  const lists = kinds.map(async (kind) => [kind, await allPages<object>(campaign[HOMEBREW_LISTS[kind]])]);
  return { houseRules, homebrew: Object.fromEntries(await Promise.all(lists)) };
}

type Render = (book: AnyBook, table: TableBook) => ReactNode;

function WithChoices({ printed, choices, children }: { printed: AnyBook; choices: Choices; children: Render }) {
  const book = useMemo(() => printed.with(choices), [printed, choices]);
  return children(book, { book: printed.id, choices });
}

function OfCampaign({ printed, campaign, children }: { printed: AnyBook; campaign: KeptCampaign; children: Render }) {
  const query = useQuery({
    queryKey: ['campaign', campaign.id, 'choices'],
    queryFn: () => choicesOf(campaignOf(campaign)),
  });
  return (
    <Loaded query={query} what="the campaign's rules">
      {(choices) => <WithChoices {...{ printed, choices, children }} />}
    </Loaded>
  );
}

/** A book as a campaign plays it, with its homebrew and house rules, or as printed if there is no campaign. */
export function WithCampaignBook({
  id,
  campaign,
  children,
}: {
  id: BookId;
  campaign?: KeptCampaign;
  children: Render;
}) {
  return (
    <WithBook id={id}>
      {(printed) => (campaign ? <OfCampaign {...{ printed, campaign, children }} /> : children(printed, { book: id }))}
    </WithBook>
  );
}
