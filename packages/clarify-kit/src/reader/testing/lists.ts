export const answers = ['Yes, delete them', 'Yes, and always delete them', 'No, keep them']
export const bills = ['Rent | March 2026, 900 €', 'Power | 3 April 2026, 45,50 €', 'Water | 2025-11-20, 1.200 €']
export const drafts = ['Second draft', 'Floor 2', 'EC2 instance']
export const fixes = [
  'Patch the parser | Small, and keeps the tests',
  'Rewrite the module | Cleaner, but slower',
  'Use a library | Least code',
]
export const marked = ['1. Keep it', '2. Merge branches (Recommended)', '3. Start fresh']
export const modes = ['Do not disturb', 'Not sure', 'Available']
export const people = ['Dana Lee | Sales', 'Dana Park | Design', 'Mark Ray | Legal']
export const seats = ['Aisle | No window, near the exit', 'Corner | Has a window', 'Booth | Quiet and warm']
export const servers = ['staging', 'production', 'sandbox']
export const slots = [
  'Yoga | Mon Dec 28, 9:00am, $12',
  'Spin | Sat Jan 2, 6:30pm, $20',
  'Swim | Tue Dec 29, 7:15am, $8.50',
]
export const times = ['9:30 am', '2:15 pm', '6 pm']
export const tools = ['Open invoices', 'Stop', 'Compare plans', 'Background queue', 'Notifications']
