/** Spaces an Indian number. The server's formatter is too large for the browser. */
export const spacedPhone = (phone: string) => phone.replace(/^\+91(\d{5})(\d{5})$/, '+91 $1 $2')
