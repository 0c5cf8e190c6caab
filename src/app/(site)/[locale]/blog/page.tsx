export { ListRoute as default, listMetadata as generateMetadata } from './list-route'
