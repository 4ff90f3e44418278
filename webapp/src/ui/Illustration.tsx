import './Illustration.css';

const SPARKLES = <path className="art-accent" d="M26 26l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM134 18l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" />;

const DRAWINGS = {
  // An open loan book with nothing written in it.
  empty: (
    <>
      <path className="art-sheet" d="M80 40c-11-8-26-9-42-7v54c16-2 31-1 42 7 11-8 26-9 42-7V33c-16-2-31-1-42 7zv54" />
      <path className="art-faint" d="M48 48l22 3M48 60l22 3M48 72l14 2M90 51l22-3M90 63l22-3" />
    </>
  ),
  // A receipt with a tick.
  done: (
    <>
      <path className="art-sheet" d="M52 20h56v78l-9-6-10 6-9-6-9 6-10-6-9 6z" />
      <path className="art-faint" d="M63 37h34M63 49h34M63 61h18" />
      <circle className="art-success" cx="109" cy="80" r="19" />
      <path className="art-mark" d="M100 80l7 7 12-13" />
      {SPARKLES}
    </>
  ),
  // A phone with a warning.
  error: (
    <>
      <rect className="art-sheet" x="54" y="16" width="50" height="86" rx="9" />
      <path className="art-faint" d="M73 26h12M65 48h28M65 60h16" />
      <circle className="art-warning" cx="109" cy="80" r="19" />
      <path className="art-mark" d="M109 70v11m0 8v.5" />
    </>
  ),
  // The loan book, closed, with a seal.
  paidOff: (
    <>
      <rect className="art-sheet" x="48" y="18" width="62" height="80" rx="7" />
      <path className="art-sheet" d="M60 18v80" />
      <path className="art-faint" d="M72 37h26M72 49h18" />
      <path className="art-accent" d="M97 86l-4 24 15-7 15 7-4-24z" />
      <circle className="art-success" cx="108" cy="76" r="19" />
      <path className="art-mark" d="M99 76l7 7 12-13" />
      {SPARKLES}
    </>
  ),
};

type IllustrationName = keyof typeof DRAWINGS;

/** Decoration in the lender's colours. The words beside it carry the meaning. */
export function Illustration({ name }: { name: IllustrationName }) {
  return (
    <svg className="illustration" viewBox="0 0 160 120" aria-hidden>
      <path className="art-ground" d="M20 66C16 32 46 6 84 6s62 26 58 58-28 50-64 50S23 94 20 66z" />
      {DRAWINGS[name]}
    </svg>
  );
}
