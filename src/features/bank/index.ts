export { bankAccountIn, useBankAccountFields } from './accounts/queries';
export { BounceButton } from './cheques/BounceButton';
export { PostDatedCheques } from './cheques/PostDatedCheques';
