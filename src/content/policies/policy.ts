export interface PolicySection {
  id: string
  title: string
  /** Paragraphs, and lists of points. */
  body: (string | string[])[]
}

export interface Policy {
  lead: string
  sections: PolicySection[]
  /** The closing section, above the clinic's name and contact details. */
  contact: { title: string; text: string }
}
