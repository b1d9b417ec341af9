export { Book as CampaignRules, type SheetAnswer } from '../../rules/core/book/book';
