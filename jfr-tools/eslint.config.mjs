// The rules for the page's script. .ci/run runs ESLint through npx, so this file can import nothing.

const globals = [
  'DecompressionStream', 'KeyboardEvent', 'Node', 'ResizeObserver', 'Response', 'URLSearchParams', 'atob',
  'clearTimeout', 'document', 'history', 'location', 'requestAnimationFrame', 'setTimeout', 'uPlot', 'window',
];

const errors = [
  'array-callback-return', 'consistent-return', 'curly', 'eqeqeq', 'for-direction', 'no-cond-assign', 'no-const-assign',
  'no-constant-binary-expression', 'no-constant-condition', 'no-dupe-class-members', 'no-dupe-keys',
  'no-duplicate-imports', 'no-empty', 'no-eval', 'no-fallthrough', 'no-implied-eval', 'no-import-assign',
  'no-invalid-regexp', 'no-irregular-whitespace', 'no-new-func', 'no-self-compare', 'no-shadow',
  'no-template-curly-in-string', 'no-undef', 'no-unexpected-multiline', 'no-unreachable', 'no-unsafe-negation',
  'no-unsafe-optional-chaining', 'no-unused-private-class-members', 'no-unused-vars', 'no-useless-escape', 'no-var',
  'prefer-const', 'use-isnan', 'valid-typeof',
];

const parsingMarkup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe', 'write'];

export default [
  {
    languageOptions: { ecmaVersion: 2022, globals: Object.fromEntries(globals.map((name) => [name, 'readonly'])) },
    rules: {
      ...Object.fromEntries(errors.map((rule) => [rule, 'error'])),
      'max-len': ['error', 120],
      'max-lines': ['error', 250],
      'no-restricted-properties': [
        'error',
        ...parsingMarkup.map((property) => ({ property, message: 'Recorded text must stay text; see dom.js.' })),
      ],
    },
  },
];
