import { VisitNameCell as VisitNameCell_d8fce12664a4fa7aae245332f8b413bb } from '@/admin/patients/alert-cells'
import { PhoneCell as PhoneCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { RecordCell as RecordCell_88793fdf68be09ab43140c5d284077c0 } from '@/admin/lists/record-cell'
import { PatientField as PatientField_c84369fe48a475a15c9dc82d355253f6 } from '@/admin/patients/patient-field'
import { EarlierNotes as EarlierNotes_25def0c687dad7ae4a3f0bd0d2bdbd09 } from '@/admin/appointments/earlier-notes'
import { ServiceField as ServiceField_8ba5f35c142fcebb7f761be30085cceb } from '@/admin/appointments/service-field'
import { DayCell as DayCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { DayField as DayField_cac5a3646174e1a05cb5ab7b71e60764 } from '@/admin/fields/day-field'
import { PractitionerField as PractitionerField_95147489cecc1077eeddc5134748948e } from '@/admin/appointments/practitioner-fields'
import { AskedForField as AskedForField_95147489cecc1077eeddc5134748948e } from '@/admin/appointments/practitioner-fields'
import { TimeField as TimeField_36db10e248e85fddbd668c53646fe719 } from '@/admin/appointments/time-field'
import { NotesCell as NotesCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { YesNoCell as YesNoCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { WomanPractitionerField as WomanPractitionerField_95147489cecc1077eeddc5134748948e } from '@/admin/appointments/practitioner-fields'
import { RupeesCell as RupeesCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { RupeesField as RupeesField_b9e7bcf9de88830dc31658d8d23139dd } from '@/admin/fields/rupees-field'
import { RupeesDiff as RupeesDiff_5b1b9554277cc653beb98bc3d3a01bec } from '@/admin/fields/rupees-diff'
import { VisitStatusCell as VisitStatusCell_8398139c45344eff5191a9e540815ba3 } from '@/admin/appointments/appointment-extras'
import { AskForFeeField as AskForFeeField_0a8bdb2ceef5c4c51749dcfc1f6e2475 } from '@/admin/money/ask-for-fee-field'
import { InstantCell as InstantCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { AppointmentScreening as AppointmentScreening_09c26f6dccd01608f9bc7b151318cbdc } from '@/admin/screening/screening-panels'
import { AppointmentCourse as AppointmentCourse_0cb3916780fffead22308a2b66b206b3 } from '@/admin/courses/course-panels'
import { AppointmentComeAgain as AppointmentComeAgain_651c170a8915242371db73b846cf04a3 } from '@/admin/aftercare/come-again-panel'
import { PatientPanel as PatientPanel_8398139c45344eff5191a9e540815ba3 } from '@/admin/appointments/appointment-extras'
import { AppointmentActionsCell as AppointmentActionsCell_8398139c45344eff5191a9e540815ba3 } from '@/admin/appointments/appointment-extras'
import { RowSelection as RowSelection_9f061d8b2c78cd7e09aaa0068dc4d49b } from '@/admin/lists/row-selection'
import { ListTools as ListTools_52dd01c5fe9a73acab35f6ff4658b655 } from '@/admin/lists/list-tools'
import { EmptyList as EmptyList_dcb596de482bf4b2a1887b03e9088430 } from '@/admin/lists/empty-list'
import { RecordTitle as RecordTitle_a9d7fc9b820651c8ae84a0681486bfc4 } from '@/admin/lists/record-title'
import { PatientSummary as PatientSummary_122d8468730b361dea59af5681158d02 } from '@/admin/patients/patient-page'
import { PatientAlertCell as PatientAlertCell_d8fce12664a4fa7aae245332f8b413bb } from '@/admin/patients/alert-cells'
import { PatientCourses as PatientCourses_0cb3916780fffead22308a2b66b206b3 } from '@/admin/courses/course-panels'
import { PatientBills as PatientBills_7521d8714867e4a756e34daa46c0568b } from '@/admin/bills/bill-lists'
import { PatientScreenings as PatientScreenings_09c26f6dccd01608f9bc7b151318cbdc } from '@/admin/screening/screening-panels'
import { PatientNotesField as PatientNotesField_be475aac3f925fd17a9951032396d6e6 } from '@/admin/notes/note-panels'
import { PatientHistory as PatientHistory_122d8468730b361dea59af5681158d02 } from '@/admin/patients/patient-page'
import { OpenedMessage as OpenedMessage_bda6461a7c9a7e9e1d0d6e36e533ef7b } from '@/admin/messages/contact-message'
import { UnreadCell as UnreadCell_bda6461a7c9a7e9e1d0d6e36e533ef7b } from '@/admin/messages/contact-message'
import { MessageActionsCell as MessageActionsCell_bda6461a7c9a7e9e1d0d6e36e533ef7b } from '@/admin/messages/contact-message'
import { TypedNameCell as TypedNameCell_d8fce12664a4fa7aae245332f8b413bb } from '@/admin/patients/alert-cells'
import { FollowUpCell as FollowUpCell_d64bd5de679f90fd86a9679e7f896b48 } from '@/admin/booking/follow-up-cell'
import { BalanceCell as BalanceCell_7521d8714867e4a756e34daa46c0568b } from '@/admin/bills/bill-lists'
import { BillPage as BillPage_766daefef92d876a6adcb70b0c3b25a7 } from '@/admin/bills/bill-page'
import { VisitCell as VisitCell_c880edf7e854a58f516c3a36339738b5 } from '@/admin/money/payment-cells'
import { AmountCell as AmountCell_c880edf7e854a58f516c3a36339738b5 } from '@/admin/money/payment-cells'
import { PaymentsCell as PaymentsCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { LedgerActionsCell as LedgerActionsCell_fe38a52be424829cdfba79e20cc7c2d4 } from '@/admin/money/fee-buttons'
import { TouchedVisits as TouchedVisits_c9d495f5b32cf0ae0887ca36e47348ea } from '@/admin/desk/touched-visits'
import { FigureAdviceField as FigureAdviceField_b531185fd2e2ccb095a178d32c3a78d5 } from '@/admin/catalogue/figure-advice-field'
import { ChartHeadingField as ChartHeadingField_eb1e7237ffb137119e982fc6d44502f9 } from '@/admin/catalogue/chart-heading-field'
import { PageAddressField as PageAddressField_60ef54de899fe9300e4129d068c438c5 } from '@/admin/catalogue/page-address-field'
import { RowTitle as RowTitle_303b360face5052cfc32ebae7e2ad2e0 } from '@/admin/catalogue/row-title'
import { ClaimAdvice as ClaimAdvice_c55cfcee652a975bd54245db65c5e8a9 } from '@/admin/catalogue/claim-advice'
import { PlaceholderHelp as PlaceholderHelp_2c1caf62f8a708b9cfe6640e34695bdb } from '@/admin/catalogue/placeholder-help'
import { ShownCell as ShownCell_9b118395fe9ac102ef545a8b0ceea991 } from '@/admin/catalogue/service-cells'
import { ServiceStatusCell as ServiceStatusCell_9b118395fe9ac102ef545a8b0ceea991 } from '@/admin/catalogue/service-cells'
import { PublishButton as PublishButton_dd1d0b6f5e91bbba3ed9dc4bbf8b8be0 } from '@/admin/drafts/draft-buttons'
import { SaveDraftButton as SaveDraftButton_dd1d0b6f5e91bbba3ed9dc4bbf8b8be0 } from '@/admin/drafts/draft-buttons'
import { DraftStatus as DraftStatus_37deb943756a4baea17b7734b28e3117 } from '@/admin/drafts/draft-status'
import { UnpublishButton as UnpublishButton_dd1d0b6f5e91bbba3ed9dc4bbf8b8be0 } from '@/admin/drafts/draft-buttons'
import { PagePhoto as PagePhoto_09d2cc4b15453f6893ca2b36dba84c61 } from '@/admin/pages/page-photo'
import { PageActionsCell as PageActionsCell_b7cbe9312356f90f48b10623de17c680 } from '@/admin/pages/cells'
import { PageStatusCell as PageStatusCell_b7cbe9312356f90f48b10623de17c680 } from '@/admin/pages/cells'
import { RscEntryLexicalCell as RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { RscEntryLexicalField as RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { LexicalDiffComponent as LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { FixedToolbarFeatureClient as FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { WritingFeature as WritingFeature_65952527c0660b01ae4057d4b4112726 } from '@/admin/posts/rich-text/writing-feature'
import { TableFeatureClient as TableFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BlocksFeatureClient as BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UploadFeatureClient as UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HorizontalRuleFeatureClient as HorizontalRuleFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BlockquoteFeatureClient as BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { LinkFeatureClient as LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { AlignFeatureClient as AlignFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { IndentFeatureClient as IndentFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { OrderedListFeatureClient as OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnorderedListFeatureClient as UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { TextStateFeatureClient as TextStateFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { InlineCodeFeatureClient as InlineCodeFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { SuperscriptFeatureClient as SuperscriptFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { SubscriptFeatureClient as SubscriptFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { StrikethroughFeatureClient as StrikethroughFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnderlineFeatureClient as UnderlineFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BoldFeatureClient as BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ItalicFeatureClient as ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HeadingFeatureClient as HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ParagraphFeatureClient as ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { TagsField as TagsField_b3b73f56a0be28f5ea22590684d30f57 } from '@/admin/posts/tags-field'
import { ImageLinkNote as ImageLinkNote_1e4c173e1b7d782196e11a1950542036 } from '@/admin/posts/image-link-note'
import { SearchPreview as SearchPreview_426edbfddbc82e6ed2263bf180b31083 } from '@/admin/posts/previews'
import { SharingPreview as SharingPreview_426edbfddbc82e6ed2263bf180b31083 } from '@/admin/posts/previews'
import { SlugField as SlugField_053cc94502b2ede36710bbbdbb6b633c } from '@/admin/posts/slug-field'
import { PublishedDateCell as PublishedDateCell_5c2549735afedf79a2e6c39375424cb1 } from '@/admin/posts/cells'
import { ClinicTimeField as ClinicTimeField_3f64458bcfd7adaf92f809502c2104a2 } from '@/admin/posts/clinic-time-field'
import { Advice as Advice_03d7ac0a4a524966d3b69058aa3963da } from '@/admin/posts/advice'
import { PostActionsCell as PostActionsCell_5c2549735afedf79a2e6c39375424cb1 } from '@/admin/posts/cells'
import { PostStatusCell as PostStatusCell_5c2549735afedf79a2e6c39375424cb1 } from '@/admin/posts/cells'
import { MailKindCell as MailKindCell_1ce0ae671b841b218a857d776643efdf } from '@/admin/cells'
import { MailKindField as MailKindField_9057da6cb25a07fd0832e7144dbd7412 } from '@/admin/lists/record-fields'
import { ActorCell as ActorCell_89e204d00f3066f0d62f9698922addae } from '@/admin/lists/audit-cells'
import { ActionCell as ActionCell_89e204d00f3066f0d62f9698922addae } from '@/admin/lists/audit-cells'
import { SubjectCell as SubjectCell_89e204d00f3066f0d62f9698922addae } from '@/admin/lists/audit-cells'
import { SubjectField as SubjectField_9057da6cb25a07fd0832e7144dbd7412 } from '@/admin/lists/record-fields'
import { AuditedRecordCell as AuditedRecordCell_89e204d00f3066f0d62f9698922addae } from '@/admin/lists/audit-cells'
import { AuditedRecordField as AuditedRecordField_9057da6cb25a07fd0832e7144dbd7412 } from '@/admin/lists/record-fields'
import { DetailCell as DetailCell_89e204d00f3066f0d62f9698922addae } from '@/admin/lists/audit-cells'
import { DetailField as DetailField_9057da6cb25a07fd0832e7144dbd7412 } from '@/admin/lists/record-fields'
import { NoteHeading as NoteHeading_be475aac3f925fd17a9951032396d6e6 } from '@/admin/notes/note-panels'
import { PatientNameCell as PatientNameCell_d8fce12664a4fa7aae245332f8b413bb } from '@/admin/patients/alert-cells'
import { PointsField as PointsField_53917560488942ba33ed4785553315c3 } from '@/admin/notes/points-field'
import { NoteComeAgain as NoteComeAgain_be475aac3f925fd17a9951032396d6e6 } from '@/admin/notes/note-panels'
import { NoteFiles as NoteFiles_be475aac3f925fd17a9951032396d6e6 } from '@/admin/notes/note-panels'
import { LastNote as LastNote_be475aac3f925fd17a9951032396d6e6 } from '@/admin/notes/note-panels'
import { NoteControls as NoteControls_4b9bf87478b9dcf56ab9e0a910fa20d7 } from '@/admin/notes/note-controls'
import { NoteVersions as NoteVersions_ba204f6d51459acc2118e851912a5cd6 } from '@/admin/notes/note-versions'
import { ColourField as ColourField_e0c0d542aaf5a0f7ec18f7e43a5c3321 } from '@/admin/clinic/colour-field'
import { MessagePreview as MessagePreview_6faa302fa8805627da49d47c24396139 } from '@/admin/aftercare/message-preview'
import { PlainSelect as PlainSelect_a0b55ee10c43f26e3d890fd95d033aaf } from '@/admin/fields/plain-select'
import { BrandIcon as BrandIcon_a3715edec8a318ebb5797825300535d5 } from '@/admin/shell/brand'
import { BrandLogo as BrandLogo_a3715edec8a318ebb5797825300535d5 } from '@/admin/shell/brand'
import { SignedInAs as SignedInAs_b3ffbd82740bfb765434c4a34530a433 } from '@/admin/shell/shell'
import { UnreadMessages as UnreadMessages_070a400588a96a4e04656ba66bb76843 } from '@/admin/messages/unread-messages'
import { ImportLink as ImportLink_b3ffbd82740bfb765434c4a34530a433 } from '@/admin/shell/shell'
import { TodayLink as TodayLink_b3ffbd82740bfb765434c4a34530a433 } from '@/admin/shell/shell'
import { NavigationGuards as NavigationGuards_046e57054d2a8c3c9fd939eddcbc891d } from '@/admin/shell/navigation-guards'
import { DeskView as DeskView_acb3df7e75cc9eef766b0a1d512f7400 } from '@/admin/desk/desk-view'
import { AdviceView as AdviceView_ca4c3a1613b3310b39785f4a43827771 } from '@/admin/notes/advice-view'
import { SignInView as SignInView_cae5eb6df23c3979f2a6723c803ff2de } from '@/admin/sign-in/sign-in-view'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "@/admin/patients/alert-cells#VisitNameCell": VisitNameCell_d8fce12664a4fa7aae245332f8b413bb,
  "@/admin/cells#PhoneCell": PhoneCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/lists/record-cell#RecordCell": RecordCell_88793fdf68be09ab43140c5d284077c0,
  "@/admin/patients/patient-field#PatientField": PatientField_c84369fe48a475a15c9dc82d355253f6,
  "@/admin/appointments/earlier-notes#EarlierNotes": EarlierNotes_25def0c687dad7ae4a3f0bd0d2bdbd09,
  "@/admin/appointments/service-field#ServiceField": ServiceField_8ba5f35c142fcebb7f761be30085cceb,
  "@/admin/cells#DayCell": DayCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/fields/day-field#DayField": DayField_cac5a3646174e1a05cb5ab7b71e60764,
  "@/admin/appointments/practitioner-fields#PractitionerField": PractitionerField_95147489cecc1077eeddc5134748948e,
  "@/admin/appointments/practitioner-fields#AskedForField": AskedForField_95147489cecc1077eeddc5134748948e,
  "@/admin/appointments/time-field#TimeField": TimeField_36db10e248e85fddbd668c53646fe719,
  "@/admin/cells#NotesCell": NotesCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/cells#YesNoCell": YesNoCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/appointments/practitioner-fields#WomanPractitionerField": WomanPractitionerField_95147489cecc1077eeddc5134748948e,
  "@/admin/cells#RupeesCell": RupeesCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/fields/rupees-field#RupeesField": RupeesField_b9e7bcf9de88830dc31658d8d23139dd,
  "@/admin/fields/rupees-diff#RupeesDiff": RupeesDiff_5b1b9554277cc653beb98bc3d3a01bec,
  "@/admin/appointments/appointment-extras#VisitStatusCell": VisitStatusCell_8398139c45344eff5191a9e540815ba3,
  "@/admin/money/ask-for-fee-field#AskForFeeField": AskForFeeField_0a8bdb2ceef5c4c51749dcfc1f6e2475,
  "@/admin/cells#InstantCell": InstantCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/screening/screening-panels#AppointmentScreening": AppointmentScreening_09c26f6dccd01608f9bc7b151318cbdc,
  "@/admin/courses/course-panels#AppointmentCourse": AppointmentCourse_0cb3916780fffead22308a2b66b206b3,
  "@/admin/aftercare/come-again-panel#AppointmentComeAgain": AppointmentComeAgain_651c170a8915242371db73b846cf04a3,
  "@/admin/appointments/appointment-extras#PatientPanel": PatientPanel_8398139c45344eff5191a9e540815ba3,
  "@/admin/appointments/appointment-extras#AppointmentActionsCell": AppointmentActionsCell_8398139c45344eff5191a9e540815ba3,
  "@/admin/lists/row-selection#RowSelection": RowSelection_9f061d8b2c78cd7e09aaa0068dc4d49b,
  "@/admin/lists/list-tools#ListTools": ListTools_52dd01c5fe9a73acab35f6ff4658b655,
  "@/admin/lists/empty-list#EmptyList": EmptyList_dcb596de482bf4b2a1887b03e9088430,
  "@/admin/lists/record-title#RecordTitle": RecordTitle_a9d7fc9b820651c8ae84a0681486bfc4,
  "@/admin/patients/patient-page#PatientSummary": PatientSummary_122d8468730b361dea59af5681158d02,
  "@/admin/patients/alert-cells#PatientAlertCell": PatientAlertCell_d8fce12664a4fa7aae245332f8b413bb,
  "@/admin/courses/course-panels#PatientCourses": PatientCourses_0cb3916780fffead22308a2b66b206b3,
  "@/admin/bills/bill-lists#PatientBills": PatientBills_7521d8714867e4a756e34daa46c0568b,
  "@/admin/screening/screening-panels#PatientScreenings": PatientScreenings_09c26f6dccd01608f9bc7b151318cbdc,
  "@/admin/notes/note-panels#PatientNotesField": PatientNotesField_be475aac3f925fd17a9951032396d6e6,
  "@/admin/patients/patient-page#PatientHistory": PatientHistory_122d8468730b361dea59af5681158d02,
  "@/admin/messages/contact-message#OpenedMessage": OpenedMessage_bda6461a7c9a7e9e1d0d6e36e533ef7b,
  "@/admin/messages/contact-message#UnreadCell": UnreadCell_bda6461a7c9a7e9e1d0d6e36e533ef7b,
  "@/admin/messages/contact-message#MessageActionsCell": MessageActionsCell_bda6461a7c9a7e9e1d0d6e36e533ef7b,
  "@/admin/patients/alert-cells#TypedNameCell": TypedNameCell_d8fce12664a4fa7aae245332f8b413bb,
  "@/admin/booking/follow-up-cell#FollowUpCell": FollowUpCell_d64bd5de679f90fd86a9679e7f896b48,
  "@/admin/bills/bill-lists#BalanceCell": BalanceCell_7521d8714867e4a756e34daa46c0568b,
  "@/admin/bills/bill-page#BillPage": BillPage_766daefef92d876a6adcb70b0c3b25a7,
  "@/admin/money/payment-cells#VisitCell": VisitCell_c880edf7e854a58f516c3a36339738b5,
  "@/admin/money/payment-cells#AmountCell": AmountCell_c880edf7e854a58f516c3a36339738b5,
  "@/admin/cells#PaymentsCell": PaymentsCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/money/fee-buttons#LedgerActionsCell": LedgerActionsCell_fe38a52be424829cdfba79e20cc7c2d4,
  "@/admin/desk/touched-visits#TouchedVisits": TouchedVisits_c9d495f5b32cf0ae0887ca36e47348ea,
  "@/admin/catalogue/figure-advice-field#FigureAdviceField": FigureAdviceField_b531185fd2e2ccb095a178d32c3a78d5,
  "@/admin/catalogue/chart-heading-field#ChartHeadingField": ChartHeadingField_eb1e7237ffb137119e982fc6d44502f9,
  "@/admin/catalogue/page-address-field#PageAddressField": PageAddressField_60ef54de899fe9300e4129d068c438c5,
  "@/admin/catalogue/row-title#RowTitle": RowTitle_303b360face5052cfc32ebae7e2ad2e0,
  "@/admin/catalogue/claim-advice#ClaimAdvice": ClaimAdvice_c55cfcee652a975bd54245db65c5e8a9,
  "@/admin/catalogue/placeholder-help#PlaceholderHelp": PlaceholderHelp_2c1caf62f8a708b9cfe6640e34695bdb,
  "@/admin/catalogue/service-cells#ShownCell": ShownCell_9b118395fe9ac102ef545a8b0ceea991,
  "@/admin/catalogue/service-cells#ServiceStatusCell": ServiceStatusCell_9b118395fe9ac102ef545a8b0ceea991,
  "@/admin/drafts/draft-buttons#PublishButton": PublishButton_dd1d0b6f5e91bbba3ed9dc4bbf8b8be0,
  "@/admin/drafts/draft-buttons#SaveDraftButton": SaveDraftButton_dd1d0b6f5e91bbba3ed9dc4bbf8b8be0,
  "@/admin/drafts/draft-status#DraftStatus": DraftStatus_37deb943756a4baea17b7734b28e3117,
  "@/admin/drafts/draft-buttons#UnpublishButton": UnpublishButton_dd1d0b6f5e91bbba3ed9dc4bbf8b8be0,
  "@/admin/pages/page-photo#PagePhoto": PagePhoto_09d2cc4b15453f6893ca2b36dba84c61,
  "@/admin/pages/cells#PageActionsCell": PageActionsCell_b7cbe9312356f90f48b10623de17c680,
  "@/admin/pages/cells#PageStatusCell": PageStatusCell_b7cbe9312356f90f48b10623de17c680,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalCell": RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalField": RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#LexicalDiffComponent": LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/client#FixedToolbarFeatureClient": FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@/admin/posts/rich-text/writing-feature#WritingFeature": WritingFeature_65952527c0660b01ae4057d4b4112726,
  "@payloadcms/richtext-lexical/client#TableFeatureClient": TableFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BlocksFeatureClient": BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UploadFeatureClient": UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HorizontalRuleFeatureClient": HorizontalRuleFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BlockquoteFeatureClient": BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#LinkFeatureClient": LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#AlignFeatureClient": AlignFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#IndentFeatureClient": IndentFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#OrderedListFeatureClient": OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnorderedListFeatureClient": UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#TextStateFeatureClient": TextStateFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#InlineCodeFeatureClient": InlineCodeFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#SuperscriptFeatureClient": SuperscriptFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#SubscriptFeatureClient": SubscriptFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#StrikethroughFeatureClient": StrikethroughFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnderlineFeatureClient": UnderlineFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BoldFeatureClient": BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ItalicFeatureClient": ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HeadingFeatureClient": HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ParagraphFeatureClient": ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@/admin/posts/tags-field#TagsField": TagsField_b3b73f56a0be28f5ea22590684d30f57,
  "@/admin/posts/image-link-note#ImageLinkNote": ImageLinkNote_1e4c173e1b7d782196e11a1950542036,
  "@/admin/posts/previews#SearchPreview": SearchPreview_426edbfddbc82e6ed2263bf180b31083,
  "@/admin/posts/previews#SharingPreview": SharingPreview_426edbfddbc82e6ed2263bf180b31083,
  "@/admin/posts/slug-field#SlugField": SlugField_053cc94502b2ede36710bbbdbb6b633c,
  "@/admin/posts/cells#PublishedDateCell": PublishedDateCell_5c2549735afedf79a2e6c39375424cb1,
  "@/admin/posts/clinic-time-field#ClinicTimeField": ClinicTimeField_3f64458bcfd7adaf92f809502c2104a2,
  "@/admin/posts/advice#Advice": Advice_03d7ac0a4a524966d3b69058aa3963da,
  "@/admin/posts/cells#PostActionsCell": PostActionsCell_5c2549735afedf79a2e6c39375424cb1,
  "@/admin/posts/cells#PostStatusCell": PostStatusCell_5c2549735afedf79a2e6c39375424cb1,
  "@/admin/cells#MailKindCell": MailKindCell_1ce0ae671b841b218a857d776643efdf,
  "@/admin/lists/record-fields#MailKindField": MailKindField_9057da6cb25a07fd0832e7144dbd7412,
  "@/admin/lists/audit-cells#ActorCell": ActorCell_89e204d00f3066f0d62f9698922addae,
  "@/admin/lists/audit-cells#ActionCell": ActionCell_89e204d00f3066f0d62f9698922addae,
  "@/admin/lists/audit-cells#SubjectCell": SubjectCell_89e204d00f3066f0d62f9698922addae,
  "@/admin/lists/record-fields#SubjectField": SubjectField_9057da6cb25a07fd0832e7144dbd7412,
  "@/admin/lists/audit-cells#AuditedRecordCell": AuditedRecordCell_89e204d00f3066f0d62f9698922addae,
  "@/admin/lists/record-fields#AuditedRecordField": AuditedRecordField_9057da6cb25a07fd0832e7144dbd7412,
  "@/admin/lists/audit-cells#DetailCell": DetailCell_89e204d00f3066f0d62f9698922addae,
  "@/admin/lists/record-fields#DetailField": DetailField_9057da6cb25a07fd0832e7144dbd7412,
  "@/admin/notes/note-panels#NoteHeading": NoteHeading_be475aac3f925fd17a9951032396d6e6,
  "@/admin/patients/alert-cells#PatientNameCell": PatientNameCell_d8fce12664a4fa7aae245332f8b413bb,
  "@/admin/notes/points-field#PointsField": PointsField_53917560488942ba33ed4785553315c3,
  "@/admin/notes/note-panels#NoteComeAgain": NoteComeAgain_be475aac3f925fd17a9951032396d6e6,
  "@/admin/notes/note-panels#NoteFiles": NoteFiles_be475aac3f925fd17a9951032396d6e6,
  "@/admin/notes/note-panels#LastNote": LastNote_be475aac3f925fd17a9951032396d6e6,
  "@/admin/notes/note-controls#NoteControls": NoteControls_4b9bf87478b9dcf56ab9e0a910fa20d7,
  "@/admin/notes/note-versions#NoteVersions": NoteVersions_ba204f6d51459acc2118e851912a5cd6,
  "@/admin/clinic/colour-field#ColourField": ColourField_e0c0d542aaf5a0f7ec18f7e43a5c3321,
  "@/admin/aftercare/message-preview#MessagePreview": MessagePreview_6faa302fa8805627da49d47c24396139,
  "@/admin/fields/plain-select#PlainSelect": PlainSelect_a0b55ee10c43f26e3d890fd95d033aaf,
  "@/admin/shell/brand#BrandIcon": BrandIcon_a3715edec8a318ebb5797825300535d5,
  "@/admin/shell/brand#BrandLogo": BrandLogo_a3715edec8a318ebb5797825300535d5,
  "@/admin/shell/shell#SignedInAs": SignedInAs_b3ffbd82740bfb765434c4a34530a433,
  "@/admin/messages/unread-messages#UnreadMessages": UnreadMessages_070a400588a96a4e04656ba66bb76843,
  "@/admin/shell/shell#ImportLink": ImportLink_b3ffbd82740bfb765434c4a34530a433,
  "@/admin/shell/shell#TodayLink": TodayLink_b3ffbd82740bfb765434c4a34530a433,
  "@/admin/shell/navigation-guards#NavigationGuards": NavigationGuards_046e57054d2a8c3c9fd939eddcbc891d,
  "@/admin/desk/desk-view#DeskView": DeskView_acb3df7e75cc9eef766b0a1d512f7400,
  "@/admin/notes/advice-view#AdviceView": AdviceView_ca4c3a1613b3310b39785f4a43827771,
  "@/admin/sign-in/sign-in-view#SignInView": SignInView_cae5eb6df23c3979f2a6723c803ff2de,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
