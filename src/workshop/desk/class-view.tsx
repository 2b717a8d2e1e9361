import type { ComponentChildren, JSX } from 'preact';
import { forTheTeacher } from '../../mark/reports/for-the-teacher.js';
import { isUndecided, mostMissed } from '../../mark/reports/tally.js';
import { addressOf } from './address.js';
import { ClassTable } from './class-table.js';
import { Heading } from './controls.js';
import type { OpenClass, Row } from './open-class.js';

interface Props {
  readonly open: OpenClass;
  readonly title: string | undefined;
  readonly notices: ComponentChildren;
  readonly children: ComponentChildren;
}

const MISSES_SHOWN = 5;

export function ClassView({ open, title, notices, children }: Props): JSX.Element {
  const { rows, facts, id: classId } = open;
  const marked = rows.filter(({ pupil }) => pupil.marked);
  const finished = rows.filter(({ marks }) => marks.undecidedPoints === 0).length;
  const { requirements } = facts.assignment;
  const toRequirement = (id: string): string =>
    addressOf({
      classId,
      view: 'requirement',
      column: requirements.findIndex((one) => one.id === id),
    });
  // A program that was not played leaves everything open, and is quicker to settle by itself.
  const unplayed = marked.filter(({ marks }) => marks.problem && marks.undecidedPoints > 0);
  const marksOfPlayed = marked.flatMap(({ marks }) => (marks.problem ? [] : marks.requirements));
  const undecided = requirements
    .map(({ id }) => ({
      label: id,
      address: toRequirement(id),
      count: marksOfPlayed.filter((mark) => mark.id === id && isUndecided(mark)).length,
    }))
    .concat({
      label: 'not played',
      address: addressOf({ classId, view: 'pupil', key: unplayed[0]?.pupil.key }),
      count: unplayed.length,
    })
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count);
  const about = ({ pupil }: Row, text: string): JSX.Element => (
    <>
      <a href={addressOf({ classId, view: 'pupil', key: pupil.key })}>
        <bdi>{pupil.pupil}</bdi>
      </a>
      : {text}
    </>
  );
  const samePrograms = open.samePrograms.map((keys) =>
    keys.flatMap((key) => open.rowOf(key)?.pupil.pupil ?? []),
  );
  const misses = mostMissed({ submissions: rows.map(({ marks }) => marks) });

  return (
    <>
      <Heading>
        Marks for <bdi>{facts.assignment.name}</bdi>
      </Heading>
      <p class="quiet">
        {title !== undefined && (
          <>
            <bdi>{title}</bdi>.{' '}
          </>
        )}
        {finished} of {rows.length} {rows.length === 1 ? 'pupil' : 'pupils'}{' '}
        {finished === 1 ? 'has' : 'have'} a final mark. Open a name to see the work, or a
        requirement to go through the class.
      </p>
      {notices}
      {undecided.length > 0 && (
        <p class="buttons to-decide">
          <b>Yours to decide:</b>
          {undecided.map(({ label, address, count }, place) => (
            <a key={label} class={place === 0 ? 'file main' : 'file soft'} href={address}>
              {label} ({count})
            </a>
          ))}
        </p>
      )}
      <ClassTable open={open} />
      <Section heading="What the class missed most">
        {misses.slice(0, MISSES_SHOWN).map(({ requirement: { id, text }, failed, decided }) => (
          <>
            <div class="line">
              <p>
                <a href={toRequirement(id)}>{id}</a>: {text}
              </p>
              <b class="high">
                missed by {failed} of {decided} tested
              </b>
            </div>
            <div class="share" style={{ width: `${Math.ceil((100 * failed) / decided)}%` }} />
          </>
        ))}
      </Section>
      <Section heading="Could not be played">
        {marked.flatMap((row) => (row.marks.problem ? about(row, row.marks.problem) : []))}
      </Section>
      <Section heading="Notes">
        {marked.flatMap((row) => row.marks.notes.map((note) => about(row, note)))}
      </Section>
      {forTheTeacher({ ...facts, samePrograms }).map(({ heading, lines }) => (
        <Section key={heading} heading={heading}>
          {lines}
        </Section>
      ))}
      {children}
    </>
  );
}

/** A heading with nothing under it is left out. */
function Section(props: {
  readonly heading: string;
  readonly children: readonly ComponentChildren[];
}): JSX.Element | null {
  if (props.children.length === 0) return null;
  return (
    <section>
      <h2>{props.heading}</h2>
      <ul class="cards">
        {props.children.map((item, place) => (
          <li key={place}>{item}</li>
        ))}
      </ul>
    </section>
  );
}
