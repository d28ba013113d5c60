export { DocumentList } from './DocumentList';
export { DocumentUploader } from './DocumentUploader';
export { DOCUMENTS_KEY } from './queries';
