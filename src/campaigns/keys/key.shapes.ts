import { Choice, Flag, Id, Named, Text } from '../../rules/core';
import { type Role, ROLES } from '../access/roles';

@Named('KeyRequest', 'What a new key allows.')
export class KeyRequest {
  @Choice('What its holder may do.', 'Role', ROLES, { required: true }) role!: Role;
  @Text('Who it is for, to tell keys apart.', { min: 1 }) name?: string;
  @Id('The ship records that a viewer reads, and that a player also commands.', { list: true }) ships?: string[];
  @Id('The keys of the characters that a player commands.', { list: true })
  characters?: string[];
  @Id('The ship record that carries those characters, to tell them from namesakes. It gives no right to the ship.')
  aboard?: string;
  @Flag('Whether a player may refit the ships that the key names, and write their logs.', { default: false })
  writesLog?: boolean;
}

@Named('CampaignKey', 'A key to one campaign.')
export class CampaignKey extends KeyRequest {
  @Id('The id, which revokes it. It is no secret.', { required: true }) id!: string;
  @Text('The secret, shown only in the first answer that issues it.') key?: string;
  @Text('When it was issued, in ISO 8601.', { required: true }) createdAt!: string;
  @Text('In the answer that issues it: the characters that it cannot tell from namesakes.', { list: true })
  warnings?: string[];
}
