import type { Call, Download } from './client';
import type { paths } from './schema.gen';

type Method = 'get' | 'post' | 'put' | 'delete';

/** Each method and path of openapi/gateway.yaml, such as `GET /loans/{contract}`. */
type Route = {
  [Path in keyof paths]: {
    [M in Method]: paths[Path][M] extends { responses: unknown } ? `${Uppercase<M>} ${Path}` : never;
  }[Method];
}[keyof paths];

type Operation<R> = R extends `${infer M} ${infer Path extends keyof paths}` ? paths[Path][Lowercase<M> & Method] : never;

type BodyIn<Op> = Op extends { requestBody: { content: infer Content } }
  ? Content extends { 'application/json': infer Json }
    ? Json
    : FormData
  : never;

type DataIn<Envelope> = Envelope extends { message: string } ? never : Envelope extends { data?: infer Data } ? Data : never;

type ReplyIn<Op> = Op extends { responses: { 200: { content: infer Content } } }
  ? Exclude<keyof Content, 'application/json'> extends never
    ? DataIn<Content[keyof Content]>
    : Download
  : never;

type PartsIn<Op> = Op extends { parameters: infer Parameters }
  ? Pick<Parameters, keyof Parameters & ('path' | 'query')> &
      ([BodyIn<Op>] extends [never] ? { body?: never } : { body: BodyIn<Op> }) &
      Pick<Call, 'key' | 'poll'> &
      (ReplyIn<Op> extends Download ? { file: true } : { file?: never })
  : never;

type Body<R extends Route> = BodyIn<Operation<R>>;
export type Query<R extends Route> = NonNullable<Operation<R>['parameters']['query']>;
type Reply<R> = ReplyIn<Operation<R>>;
type Parts<R> = PartsIn<Operation<R>>;
type RouteWithBody = { [R in Route]: [Body<R>] extends [never] ? never : R }[Route];

/** A call, with the type of its reply's data. `reply` exists only for the compiler. */
export type CallFor<Data> = Call & { reply?: Data };

interface AnyParts extends Pick<Call, 'key' | 'poll' | 'file'> {
  path?: Record<string, string>;
  query?: Call['params'];
  body?: unknown;
}

function assemble(route: string, { path = {}, query, body, ...options }: AnyParts = {}): Call {
  const [method = '', template = ''] = route.split(' ');
  const url = template.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(path[name] ?? ''));
  return { method, url, params: query, data: body, ...options };
}

/** Describes a call to the gateway. A route, parameter or body that the contract does not have fails to compile. */
export function call<R extends Route>(
  route: R,
  ...[parts]: object extends Parts<R> ? [parts?: Parts<R>] : [parts: Parts<R>]
): CallFor<Reply<R>> {
  return assemble(route, parts);
}

/** For an endpoint whose argument is the route's body. */
export function sending<R extends RouteWithBody>(route: R) {
  return (body: Body<R>): CallFor<Reply<R>> => assemble(route, { body });
}

/** A submission's body, with its idempotency key. */
export interface Keyed<Content> {
  key: string;
  body: Content;
}

/** For an endpoint whose argument is a submission. */
export function submitting<R extends RouteWithBody>(route: R) {
  return ({ key, body }: Keyed<Body<R>>): CallFor<Reply<R>> => assemble(route, { key, body });
}
