/** The files of other packages that the pages load, each by the name that it is served under. */
export const ASSETS = new Map<string, [packageName: string, file: string]>([
  ['swagger-ui.css', ['swagger-ui-dist', 'swagger-ui.css']],
  ['swagger-ui.js', ['swagger-ui-dist', 'swagger-ui-bundle.js']],
  ['react.js', ['react', 'umd/react.production.min.js']],
  ['react-dom.js', ['react-dom', 'umd/react-dom.production.min.js']],
  ['graphiql.css', ['graphiql', 'graphiql.min.css']],
  ['graphiql.js', ['graphiql', 'graphiql.min.js']],
]);

const page = (title: string, style: string, scripts: string[], start: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/assets/${style}">
<body style="margin: 0">
<div id="root" style="height: 100vh"></div>
${scripts.map((script) => `<script src="/docs/assets/${script}"></script>`).join('\n')}
<script>${start}</script>
</body>
</html>
`;

export const REFERENCE_PAGE = page(
  'Skyhelm API',
  'swagger-ui.css',
  ['swagger-ui.js'],
  `SwaggerUIBundle({
  url: '/openapi.json',
  dom_id: '#root',
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
});`,
);

const FIRST_QUERY = `{
  rulesets {
    items {
      id
      title
      calculations
    }
  }
}
`;

export const EXPLORER_PAGE = page(
  'Skyhelm GraphQL',
  'graphiql.css',
  ['react.js', 'react-dom.js', 'graphiql.js'],
  `const fetcher = GraphiQL.createFetcher({
  url: '/graphql',
  subscriptionUrl: location.origin.replace('http', 'ws') + '/graphql',
  enableIncrementalDelivery: false,
});
const explorer = React.createElement(GraphiQL, { fetcher, defaultQuery: ${JSON.stringify(FIRST_QUERY)} });
ReactDOM.createRoot(document.getElementById('root')).render(explorer);`,
);
