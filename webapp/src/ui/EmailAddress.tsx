/** An address too long for its line breaks before the @, and not inside a word. */
export function EmailAddress({ address }: { address: string }) {
  const [name, ...domain] = address.split(/(?=@)/);
  return (
    <>
      {name}
      <wbr />
      {domain}
    </>
  );
}
