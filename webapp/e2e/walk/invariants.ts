import type { Screen } from './screen';

// What must hold after every move. Each function lists the faults that it finds.

const LANGUAGE_SWITCH = /English|Tiếng Việt/;

export function blankness(screen: Screen): string[] {
  if (screen.loading) return ['the page never finishes loading'];
  return screen.content ? [] : ['the page is blank'];
}

export const isPressable = ({ tag, type, href }) =>
  tag === 'a' ? !!href?.match(/^[/?]/) : ['button', 'summary'].includes(tag) || ['checkbox', 'radio'].includes(type);

export function deadEnd(screen: Screen): string[] {
  const leadsOn = (control) =>
    ['a', 'button'].includes(control.tag) && isPressable(control) && !LANGUAGE_SWITCH.test(control.label);
  return screen.controls.some(leadsOn) ? [] : ['there is no way forward'];
}

/** `mayShow` tells whether one of a person's marks belongs in a place: the screen, the address or storage. */
export function leaks(screen: Screen, people, mayShow: (person, mark: string, place: string) => boolean): string[] {
  return Object.entries(screen.places).flatMap(([place, written]) => {
    const text = written.replace(/(?<=\d)[., ](?=\d{3})/g, '');
    return people.flatMap((person) =>
      [...person.marks]
        .filter((mark) => text.includes(mark) && !mayShow(person, mark, place))
        .map((mark) => `${person.name}'s "${mark}" is in the ${place}`),
    );
  });
}

const contentOf = ({ type, details }) => JSON.stringify([type, { ...details, key: undefined }]);

/** A settlement has no typed content, so asking again after a refusal rightly repeats it. */
function repeats(one, other) {
  if (one.key && one.key === other.key) return true;
  const askedAfresh = one.type === 'settlement' && [one, other].some(({ status }) => status === 'rejected');
  return contentOf(one) === contentOf(other) && !askedAfresh;
}

/** Takes one borrower's requests, as the lender's systems hold them. */
export function duplicates(requests): string[] {
  return requests.flatMap((one, index) =>
    requests
      .slice(index + 1)
      .filter((other) => repeats(one, other))
      .map((other) => `a request was filed twice: ${one.type}, as ${one.reference} and ${other.reference}`),
  );
}
