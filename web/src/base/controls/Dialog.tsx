import { type ReactNode, useDeferredValue, useTransition } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { createPortal } from "react-dom";
import { useT } from "../i18n";
import { Button } from "./Button";
import { Glyph } from "./Glyph";

interface Props {
  title: ReactNode;
  onClose(): void;
  size?: "small" | "medium" | "large";
  /** Buttons, which stay in view while the content scrolls. */
  actions?: ReactNode;
  className?: string;
  /** It is out of sight already, and about to be removed. */
  closing?: boolean;
  children: ReactNode;
}

/**
 * A modal dialog, open for as long as it is rendered. On a phone it is a sheet.
 *
 * It restyles the whole page as it opens and closes, which a slow phone would feel. So the click
 * dims or clears the screen at once, and the dialog follows.
 */
export function Dialog(props: Props) {
  const { title, onClose, size = "medium", actions, className, closing, children } = props;
  const t = useT();
  const isDimmed = useDeferredValue(true, false);
  if (!isDimmed) return createPortal(<div className="dialog-backdrop" />, document.body);
  return (
    <ModalOverlay
      isOpen
      isDismissable
      onOpenChange={onClose}
      className="dialog-backdrop"
      data-closing={closing || undefined}
    >
      <Modal className="dialog" data-size={size}>
        <AriaDialog className="dialog-frame">
          <div className="dialog-head">
            <Heading slot="title">{title}</Heading>
            <Button variant="quiet" aria-label={t("ui-close")} onClick={onClose}>
              <Glyph name="close" />
            </Button>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div tabIndex={0} className={`dialog-body ${className ?? ""}`}>
            {children}
          </div>
          {actions && <div className="dialog-actions">{actions}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. It closes on either answer. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  const t = useT();
  const [closing, startClosing] = useTransition();
  const close = () => startClosing(onClose);
  const confirm = () => {
    close();
    onConfirm();
  };
  const actions = (
    <>
      <Button onClick={close}>{t("ui-cancel")}</Button>
      <Button variant="primary" onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="small" closing={closing} onClose={close} actions={actions}>
      {children}
    </Dialog>
  );
}
