// No imports: Deno loads this too.

const ITEMS = [
  '甘榜雞 Kampung chicken, whole',
  '澳洲牛柳 Striploin',
  '鮮蝦餛飩 Prawn wonton',
  '金目鲈鱼 Sea bass, cleaned',
  '流沙奶黄包 Salted egg custard bun',
  'Karipap kentang 咖喱角',
];

/** A row of printed_invoices_view. Every line has a Chinese character that no other has. */
export function sampleInvoice(lineCount, changes = {}) {
  const lines = Array.from({ length: lineCount }, (_, index) => ({
    line_number: index + 1,
    code: `WT-${100 + index}`,
    description: String.fromCodePoint(0x5000 + index * 17) + ITEMS[index % ITEMS.length],
    uom: 'PCS',
    irbm_classification: '022',
    quantity: 2,
    price_sen: 1692,
    line_total_sen: 3384,
    ...(index % 2 === 0 && { grams: 3600, price_per_kg_sen: 940 }),
    ...(index % 7 === 2 && { in_place_of: 'Ayam segar', batch: 'L-7', expires_on: '2027-06-30' }),
  }));
  return {
    order_number: 7,
    invoice_number: 'IVP-00007',
    kind: 'invoice',
    origin: 'credit',
    ordered_at: '2027-01-04T02:00:00Z',
    invoice_date: '2027-01-05',
    due_date: '2027-02-04',
    term_description: '30 days',
    po_reference: 'PO-77',
    note: '请从后门送货。\nRing twice.',
    seller: {
      name: 'Bekal Foods Sdn. Bhd.',
      address: '1 Jalan Contoh, 40150 Shah Alam, Selangor',
      registration_number: '202001000001',
      tin_number: 'C1234567890',
      email: 'orders@test.example',
      phone_numbers: ['03-5555 0100'],
      bank_name: 'Bank Contoh',
      bank_account_name: 'Bekal Foods Sdn. Bhd.',
      bank_account_number: '1234 5678',
    },
    buyer: {
      name: '陳記雞飯 Restoran Tan Kee',
      address: '8 Jalan Dua, Klang',
      customer_code: '300-T1',
    },
    ship_to: {
      outlet_name: '兴发茶餐室 Klang',
      address: '8 Jalan Dua, 41000 Klang',
      person_in_charge: '黄堃燊',
      phone_number: '+60123456789',
    },
    lines,
    delivery_fee_sen: 0,
    total_sen: 3384 * lineCount,
    payment_status: 'pending-payment',
    due_sen: 3384 * lineCount,
    ...{ credited_sen: 0, paid_sen: 0, passed_on_sen: 0, reversed_sen: 0 },
    ...changes,
  };
}
