import './Scale.css';

interface Props {
  label: string;
  /** What the slider can choose, in rising order. */
  stops: number[];
  /** A few of them, one tap away. */
  chips: number[];
  value: number | undefined;
  onChange: (value: number) => void;
  /** Words for a value, as a screen reader says it. */
  say: (value: number) => string;
  /** Shorter words, for a chip. */
  sayBriefly?: (value: number) => string;
}

/** A slider with chips, under the field whose value they set. A value between two stops shows at the higher one. */
export function Scale({ label, stops, chips, value, onChange, say, sayBriefly = say }: Props) {
  if (stops.length < 2) return null;
  const reached = stops.findIndex((stop) => stop >= (value ?? 0));
  const position = reached < 0 ? stops.length - 1 : reached;
  const stopAt = (index: number) => stops[index] ?? 0;
  return (
    <div className="scale">
      <input
        type="range"
        aria-label={label}
        aria-valuetext={say(stopAt(position))}
        max={stops.length - 1}
        value={position}
        onChange={(event) => onChange(stopAt(event.target.valueAsNumber))}
      />
      <div className="scale-chips">
        {chips.map((chip) => (
          <button key={chip} type="button" aria-pressed={chip === value} onClick={() => onChange(chip)}>
            <span>{sayBriefly(chip)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
