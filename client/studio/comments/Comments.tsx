import { type ReactNode, useState } from "react";
import type { ListedComment } from "../../../generated/operations.ts";
import { callOn } from "../../api.ts";
import { useDesignActions } from "../../library/actions.tsx";
import { t } from "../../text/index.ts";
import { Button, Segmented } from "../../ui/controls.tsx";
import { useNotices } from "../../ui/Surface.tsx";
import { Empty, Pending } from "../../ui/states.tsx";
import { useStore } from "../../ui/use-store.ts";
import { type Deliver, useDelivery } from "../agent/send.ts";
import { type CommentView, useDesignQuery, useWork } from "../state.ts";
import { CommentEntry } from "./CommentEntry.tsx";
import { CommentedPage } from "./CommentedPage.tsx";
import { ImportDialog } from "./importing.tsx";

/** What clients have said of the design, each comment on its element. */
export function Comments(): ReactNode {
  const { design } = useWork();
  const query = useDesignQuery("comment_list", {});
  const actions = useDesignActions(query.reload);
  const [isImporting, setImporting] = useState(false);
  const comments = query.data?.comments;
  const exportSite = (): Promise<unknown> => actions.saveExport(design, "site");
  const startImport = (): void => setImporting(true);
  return (
    <div className="at-panel">
      {!comments && <Pending query={query} />}
      {comments?.length === 0 && (
        <Empty icon="message-square" title={t("comments.empty.title")} text={t("comments.empty.text")}>
          <Button kind="outline" onClick={startImport}>
            {t("comments.import")}
          </Button>
          <Button kind="primary" icon="globe" onClick={exportSite}>
            {t("comments.export")}
          </Button>
        </Empty>
      )}
      {comments && comments.length > 0 && (
        <CommentList comments={comments}>
          <Button icon="upload" label={t("comments.import")} onClick={startImport} />
          <Button icon="globe" label={t("comments.export")} onClick={exportSite} />
        </CommentList>
      )}
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </div>
  );
}

function CommentList({ comments, children }: { comments: ListedComment[]; children: ReactNode }): ReactNode {
  const { draft, frozen } = useWork();
  const view = useStore(draft).comments ?? {};
  const change = (part: CommentView): void => draft.patch({ comments: { ...draft.get().comments, ...part } });
  const pages = useDesignQuery("page_list", {}).data?.pages;

  const open = comments.filter(({ status }) => status !== "resolved");
  const resolved = comments.filter(({ status }) => status === "resolved");
  const listed = view.showsResolved ? resolved : open;
  // Once a comment is resolved, the one after it takes its place.
  const selected = listed.find(({ number }) => number >= (view.selected ?? 0)) ?? listed.at(-1);
  const chosen = open.map(({ id }) => id).filter((id) => view.chosen?.includes(id));
  const canSend = !frozen && !view.showsResolved && selected;

  return (
    <div className="at-split at-comments">
      {selected?.spot ? (
        <CommentedPage
          key={selected.id}
          comment={selected}
          spot={selected.spot}
          listed={listed}
          onSelect={(number) => change({ selected: number })}
        />
      ) : (
        <Empty icon="circle-check" title={t(view.showsResolved ? "comments.noneResolved" : "comments.noneOpen")} />
      )}
      <aside className="at-side" aria-label={t("tab.comments")}>
        <div className="at-toolbar">
          <Segmented
            label={t("tab.comments")}
            value={view.showsResolved ? "resolved" : "open"}
            choices={[
              { value: "open", label: t("comments.open", { count: open.length }) },
              { value: "resolved", label: t("comments.resolved", { count: resolved.length }) },
            ]}
            onChange={(value) => change({ showsResolved: value === "resolved", selected: undefined })}
          />
          <span className="at-toolbar-note" />
          {children}
        </div>
        <ol className="at-scroll">
          {listed.map((comment) => (
            <CommentEntry
              key={comment.id}
              comment={comment}
              pageName={pages?.find(({ path }) => path === comment.page)?.name ?? comment.page}
              isSelected={comment === selected}
              isChosen={canSend ? chosen.includes(comment.id) : undefined}
              onSelect={() => change({ selected: comment.number })}
              onChoose={(isOn) =>
                change({ chosen: isOn ? [...chosen, comment.id] : chosen.filter((id) => id !== comment.id) })
              }
            />
          ))}
        </ol>
        {canSend && <Send ids={chosen.length > 0 ? chosen : [selected.id]} onSent={() => change({ chosen: [] })} />}
      </aside>
    </div>
  );
}

function Send({ ids, onSent }: { ids: string[]; onSent: () => void }): ReactNode {
  const { design, conversation } = useWork();
  const [{ attempt }, { toAgent, toDesignAgent }] = [useNotices(), useDelivery()];
  const send = (deliver: Deliver): Promise<unknown> =>
    attempt(async () => {
      await deliver(await callOn(design, "comment_request", { ids }));
      onSent();
    });
  return (
    <footer>
      {conversation && <Button icon="bot" label={t("pin.designAgent")} onClick={() => send(toDesignAgent)} />}
      <Button kind="primary" icon="arrow-up" onClick={() => send(toAgent)}>
        {t("comments.send", { count: ids.length })}
      </Button>
    </footer>
  );
}
