import {
  cloneElement,
  type DOMAttributes,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { Tooltip } from "react-aria-components";

const HOVER_DELAY = 350;
const LEAVE_DELAY = 120;

type Anchor = DOMAttributes<Element> & { "aria-describedby"?: string };

interface Props {
  /** Nothing is shown while this is empty. */
  content: ReactNode;
  placement?: "top" | "bottom" | "left" | "right";
  /** One HTML or SVG element, or a component that passes its props on to one. */
  children: ReactElement<Anchor>;
}

/** Explains its child on hover, tap or focus. React Aria's own trigger ignores taps. */
export function Tip({ content, placement = "top", children }: Props) {
  const id = useId();
  const anchor = useRef<Element>(null);
  const timer = useRef(0);
  const [wanted, setWanted] = useState(false);
  const open = wanted && Boolean(content);

  const set = (next: boolean, delay = 0) => {
    clearTimeout(timer.current);
    if (delay) timer.current = window.setTimeout(() => setWanted(next), delay);
    else setWanted(next);
  };

  useEffect(() => {
    if (!open) return;
    const dismiss = (event: Event) => {
      if (!(event instanceof KeyboardEvent) || event.key === "Escape") setWanted(false);
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, dismiss, { capture: true, passive: true, signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  const own = children.props;
  const child = cloneElement(children, {
    "aria-describedby": open ? id : own["aria-describedby"],
    onPointerEnter(event) {
      own.onPointerEnter?.(event);
      anchor.current = event.currentTarget;
      if (event.pointerType === "mouse") set(true, HOVER_DELAY);
    },
    onPointerLeave(event) {
      own.onPointerLeave?.(event);
      if (event.pointerType === "mouse") set(false, LEAVE_DELAY);
    },
    onPointerUp(event) {
      own.onPointerUp?.(event);
      anchor.current = event.currentTarget;
      set(event.pointerType !== "mouse" || event.currentTarget.ariaDisabled === "true");
    },
    onFocus(event) {
      own.onFocus?.(event);
      anchor.current = event.currentTarget;
      if (event.target === event.currentTarget && event.target.matches(":focus-visible")) set(true);
    },
    onBlur(event) {
      own.onBlur?.(event);
      set(false);
    },
  } as Anchor);

  return (
    <>
      {child}
      {open && (
        <Tooltip isOpen triggerRef={anchor} placement={placement} offset={8} className="tip">
          <div id={id}>{content}</div>
        </Tooltip>
      )}
    </>
  );
}
