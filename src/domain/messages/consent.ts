/** Beside the form's tick box, and read out at the desk. It is stored with each consent. */
export const consentWording = (clinicName: string) =>
  `${clinicName} may send me WhatsApp messages about my bookings and visits. I can reply Stop at any time.`
