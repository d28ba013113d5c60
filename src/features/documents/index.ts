export { DocumentList } from './DocumentList';
export { DocumentUploader } from './DocumentUploader';
