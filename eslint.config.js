const typescript = require('typescript-eslint');

module.exports = typescript.config(
  { ignores: ['dist', 'coverage', 'test/fixtures/v1/recipes', '**/*.generated.ts'] },
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true, allowEmpty: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.js', '**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/rules/**/*.ts'],
    ignores: ['**/*.spec.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'performance', 'fetch', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Roll ctx.dice.' }],
    },
  },
);
