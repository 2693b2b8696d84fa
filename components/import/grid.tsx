import clsx from "clsx";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { useText } from "@/lib/i18n/use-text";
import { at } from "@/lib/lists";
import { type ColumnRole, type GridView, type RowRole } from "@/lib/transfer/spreadsheet/types";
import { type Encoding, ENCODINGS } from "@/lib/transfer/text";
import type { ReadingProps } from "./questions";
import { ENCODING_NAMES, readingText } from "./reading-messages";

const FIRST = { rows: 5, oddRows: 6, columns: 24, grids: 2 };
const SCORING: readonly (ColumnRole | RowRole)[] = [
  "player",
  "name",
  "points",
  "part",
  "scores",
  "result",
  "adjust",
  "carry",
];

interface RoleProps<Role extends string> {
  label: string;
  role: Role;
  names: Record<Role, string>;
  onChange: (role: string) => void;
}

/** A label that is as wide as its word, with the system's own picker lying unseen over it. */
function RoleLabel<Role extends ColumnRole | RowRole>({ label, role, names, onChange }: RoleProps<Role>): ReactNode {
  return (
    <span className="relative flex min-h-[44px] min-w-[44px] items-center justify-center rounded-xl px-[2px] -outline-offset-2 has-focus-visible:outline-3">
      <span
        aria-hidden
        className={clsx(
          "rounded-full border px-[6px] py-[4px] text-[0.6875rem] leading-tight font-semibold whitespace-nowrap",
          role === "nothing"
            ? "border-dashed border-edge text-muted"
            : SCORING.includes(role)
              ? "border-transparent bg-felt text-on-felt"
              : "border-edge bg-card",
        )}
      >
        {names[role]}
      </span>
      <select
        aria-label={label}
        value={role}
        onChange={({ target }) => onChange(target.value)}
        className="absolute inset-0 size-full cursor-pointer bg-card text-base opacity-0"
      >
        {Object.entries<string>(names).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

function Grid({
  grid: { tab, columns, rows },
  onAnswer,
}: { grid: GridView } & Pick<ReadingProps, "onAnswer">): ReactNode {
  const text = useText(readingText);
  const [most, setMost] = useState(FIRST);
  // A row that has been given a role stays in sight, though it is then an ordinary one.
  const [changed, setChanged] = useState<string[]>([]);
  const odd = rows.slice(most.rows).filter(({ role }) => role !== "scores" && role !== "result" && role !== "headings");
  const picked = new Set(
    [...rows.slice(0, most.rows), ...odd.slice(0, most.oddRows)].map(({ id }) => id).concat(changed),
  );
  const shown = rows.filter(({ id }) => picked.has(id));
  const across = columns.slice(0, most.columns);

  return (
    <div className="overflow-hidden card">
      {tab && <h3 className="border-b border-line px-[12px] py-1.5 text-sm font-semibold">{tab}</h3>}
      <div
        role="group"
        aria-label={text.cells(tab, at(rows, 0).line)}
        tabIndex={0}
        data-scrolls
        className="relative overflow-x-auto -outline-offset-2"
      >
        <table className="w-full text-center text-sm leading-tight tabular-nums">
          <thead className="bg-well">
            <tr>
              <th scope="col" className="text-xs font-semibold text-muted">
                {text.row}
              </th>
              {across.map(({ id, role }) => (
                <th key={id} scope="col" className="p-0">
                  <RoleLabel
                    label={text.roleOfColumn(at(id.split(":"), 1))}
                    role={role}
                    names={text.columnRoles}
                    onChange={(chosen) => onAnswer({ [id]: chosen })}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, index) => {
              const { id, line, cells, role } = row;
              const follows = index === 0 || rows[rows.indexOf(row) - 1] === shown[index - 1];
              const isTitle = cells.filter(Boolean).length === 1 && role !== "scores";
              const lookOf = (column?: ColumnRole): string =>
                role === "headings"
                  ? "font-semibold"
                  : role === "nothing" || column === "nothing"
                    ? "text-muted italic"
                    : "";
              return (
                <tr key={id} className={clsx("border-line", follows ? "border-t" : "border-t-4 border-double")}>
                  <th scope="row" className="relative w-px bg-well p-0 px-[2px]">
                    <span className="absolute top-0 left-[3px] text-[10px] font-normal text-muted">{line}</span>
                    <RoleLabel
                      label={text.roleOfRow(line)}
                      role={role}
                      names={text.rowRoles}
                      onChange={(chosen) => {
                        setChanged([...changed, id]);
                        onAnswer({ [id]: chosen });
                      }}
                    />
                  </th>
                  {isTitle ? (
                    <td colSpan={across.length} className={clsx("px-[10px] text-left", lookOf())}>
                      {cells.join("").slice(0, 120)}
                    </td>
                  ) : (
                    across.map((column, place) => (
                      <td
                        key={column.id}
                        className={clsx(
                          "px-[4px]",
                          (cells[place]?.length ?? 0) < 20 && "whitespace-nowrap",
                          lookOf(column.role),
                        )}
                      >
                        {cells[place]?.replace(/(?<=^.{40}).+/u, "…")}
                      </td>
                    ))
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <div className="flex flex-wrap gap-[6px] border-t border-line p-[6px] *:flex-auto *:text-sm empty:hidden">
        {shown.length < rows.length && (
          <Button onClick={() => setMost({ ...most, rows: most.rows + 40 })}>{text.moreRows}</Button>
        )}
        {across.length < columns.length && (
          <Button onClick={() => setMost({ ...most, columns: most.columns + 40 })}>{text.moreColumns}</Button>
        )}
      </div>
    </div>
  );
}

export function EncodingChoice({
  encoding,
  onAnswer,
}: { encoding: Encoding } & Pick<ReadingProps, "onAnswer">): ReactNode {
  const text = useText(readingText);
  return (
    <Select
      label={text.encoding}
      options={ENCODINGS.map((value) => ({ value, label: ENCODING_NAMES[value] }))}
      value={encoding}
      onChange={(chosen) => onAnswer({ encoding: chosen })}
    />
  );
}

/** The file's own cells, with what each column and row was taken for. A change of role reads the file again. */
export function Grids({ source, preview: { grids, encoding }, asked, onAnswer }: ReadingProps): ReactNode {
  const text = useText(readingText);
  const [most, setMost] = useState(FIRST.grids);
  const told = grids.flatMap(({ columns, rows }) => [...columns, ...rows]).filter(({ id }) => source.answers?.[id]);
  const encodings = encoding && !asked.some(({ kind }) => kind === "encoding") && (
    <EncodingChoice encoding={encoding} onAnswer={onAnswer} />
  );
  if (grids.length === 0) return encodings;
  return (
    <Section title={text.title}>
      <p className="help">{text.help}</p>
      {grids.slice(0, most).map((grid, index) => (
        <Grid key={index} grid={grid} onAnswer={onAnswer} />
      ))}
      {grids.length > most && <Button onClick={() => setMost(most + 5)}>{text.moreGrids}</Button>}
      {told.length > 0 && (
        <Button onClick={() => onAnswer(Object.fromEntries(told.map(({ id }) => [id, ""])))}>{text.reset}</Button>
      )}
      {encodings}
    </Section>
  );
}
