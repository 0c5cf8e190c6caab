/** Shown wherever a bill is about to be issued, since it cannot be corrected afterwards. */
export const MissingDetails = ({ names }: { names: string[] }) =>
  names.length > 0 && (
    <p className="quiet">
      The bill will lack these, which are not in the clinic’s details: {names.join(', ')}.
    </p>
  )
