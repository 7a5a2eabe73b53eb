import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Input, ListedComment } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { when } from "../../text/format.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/controls.tsx";
import { isSubmitKey } from "../../ui/keys.ts";
import { useNotices } from "../../ui/Surface.tsx";
import { useWork } from "../state.ts";

const MAX_REPLY = 4000;

interface CommentEntryProps {
  comment: ListedComment;
  pageName: string;
  isSelected: boolean;
  /** For the agent. Absent if it cannot be chosen. */
  isChosen?: boolean;
  onSelect: () => void;
  onChoose: (isChosen: boolean) => void;
}

function useChange(id: string): (change: Input<"comment_change">["change"]) => Promise<unknown> {
  const [{ design }, { attempt }] = [useWork(), useNotices()];
  return (change) => attempt(() => callOn(design, "comment_change", { id, change }));
}

/** The reply is saved as the field is left, so that going on to the next comment loses nothing. */
function Answer({ comment: { id, number, reply, status } }: { comment: ListedComment }): ReactNode {
  const [{ design }, { attempt, say }] = [useWork(), useNotices()];
  const change = useChange(id);
  const [text, setText] = useState(reply);
  async function remove(): Promise<void> {
    if (!(await change({ type: "remove" }))) return;
    const undo = { label: t("undo"), run: () => change({ type: "bringBack" }) };
    say({ text: t("comments.removed", { number }), actions: [undo] });
  }
  return (
    <div className="at-comment-answer">
      <textarea
        className="at-input"
        aria-label={t("comments.reply")}
        placeholder={t("comments.reply")}
        title={t("comments.reply.hint")}
        maxLength={MAX_REPLY}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onBlur={() => text.trim() !== reply && change({ type: "reply", text })}
        onKeyDown={(event) => {
          if (!isSubmitKey(event)) return;
          event.preventDefault();
          void change({ type: "reply", text });
        }}
      />
      {status === "resolved" ? (
        <Button kind="outline" icon="rotate-ccw" onClick={() => change({ type: "reopen" })}>
          {t("comments.reopen")}
        </Button>
      ) : (
        <Button
          kind="outline"
          icon="check"
          onClick={() => attempt(() => callOn(design, "comment_resolve", { ids: [id] }))}
        >
          {t("comments.resolve")}
        </Button>
      )}
      <small>{reply && reply === text.trim() && t("comments.reply.hint")}</small>
      <Button icon="trash-2" label={t("comments.remove")} onClick={remove} />
    </div>
  );
}

export function CommentEntry({
  comment,
  pageName,
  isSelected,
  isChosen,
  onSelect,
  onChoose,
}: CommentEntryProps): ReactNode {
  const { number, author, text, at, status, source, unchecked, reply } = comment;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => void (isSelected && item.current?.scrollIntoView({ block: "nearest" })), [isSelected]);
  return (
    <li ref={item} className="at-comment" aria-current={isSelected} data-status={status}>
      <button type="button" onClick={onSelect}>
        <span className="at-pin">{number}</span>
        <span className="at-clip">
          <strong>{author || t("comments.client")}</strong> <small>{when(at)}</small>
        </span>
        <span className="at-comment-text">{text}</span>
        <small className="at-clip">{source ? `${pageName} · ${source}` : pageName}</small>
        {status === "lost" && <small className="at-warning">{t("comments.lost")}</small>}
        {unchecked && <small className="at-warning">{`${t("comments.unchecked")} ${unchecked}`}</small>}
        {status === "sent" && <span className="at-badge">{t("comments.sent")}</span>}
        {reply && !isSelected && <small className="at-clip">{`${t("comments.reply")} · ${reply}`}</small>}
      </button>
      {isChosen !== undefined && (
        <input
          type="checkbox"
          aria-label={t("comments.choose", { number })}
          checked={isChosen}
          onChange={({ target }) => onChoose(target.checked)}
        />
      )}
      {isSelected && <Answer comment={comment} />}
    </li>
  );
}
