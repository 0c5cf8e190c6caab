import { useEffect } from 'react'
import { toast } from 'sonner'
import { Toaster } from '@/ui/controls/toaster'

export function SentToast() {
  useEffect(() => {
    toast.success("Message sent successfully! We'll get back to you soon.", { id: 'message-sent' })
  }, [])
  return <Toaster />
}
