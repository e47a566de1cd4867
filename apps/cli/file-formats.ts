// For loading on demand, since the schemas and the YAML parser are slow to load.
export { loadRules } from '../../src/files.ts';
