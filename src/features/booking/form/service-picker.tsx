import { describeChoice, type ServiceChoice } from '@/domain/catalogue/service'

interface ServicePickerProps {
  services: ServiceChoice[]
  value: string
  invalid: boolean
  onChange: (service: string) => void
}

export function ServicePicker({ services, value, invalid, onChange }: ServicePickerProps) {
  return (
    <label className="grid grid-cols-1 gap-1 font-semibold">
      Service
      <select
        name="service"
        required
        value={value}
        aria-invalid={invalid}
        onChange={(event) => onChange(event.target.value)}
        className="control truncate font-normal"
      >
        <option value="">Select a service</option>
        {services.map((service) => (
          <option key={service.label} value={service.label}>
            {describeChoice(service)}
          </option>
        ))}
        {/* A resumed form may come from a page with other services. */}
        {value && !services.some(({ label }) => label === value) && <option>{value}</option>}
      </select>
    </label>
  )
}
