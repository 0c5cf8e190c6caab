export const PatientAlert = ({ alert }: { alert?: string | null }) =>
  !!alert && (
    <span className="patient-alert">
      <b>Alert:</b> <bdi>{alert}</bdi>
    </span>
  )
