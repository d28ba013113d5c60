export { MessagesBeside } from './components/MessagesBeside';
export { WhatsAppNumbers } from './components/WhatsAppNumbers';
export { askedDay, chosenOption, markOf, type InboxDraft, type InboxMark } from './draft';
export { useInboxDraft } from './queries';
