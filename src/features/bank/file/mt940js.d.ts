declare module 'mt940js' {
  interface Transaction {
    date: Date;
    entryDate: Date | '';
    amount: number;
    reference: string;
    extraDetails: string;
    details: string;
  }

  interface Statement {
    accountIdentification: string;
    currency: string;
    openingBalance: number;
    transactions: Transaction[];
  }

  const mt940: {
    Parser: new (options: { no86Structure: boolean }) => { parse(text: string): Statement[] };
  };
  export default mt940;
}
