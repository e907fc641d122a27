<!-- @component A setting that the server or the browser may refuse, so it shows only what holds. -->
<script lang="ts">
  interface Props {
    label: string;
    about: string;
    on: boolean;
    disabled?: boolean;
    onchange: (on: boolean) => unknown;
  }
  let { label, about, on, disabled = false, onchange }: Props = $props();

  const id = $props.id();

  function onclick(event: MouseEvent) {
    event.preventDefault();
    // Later, since a cancelled click puts back whatever was set during it.
    setTimeout(() => onchange(!on));
  }
</script>

<div>
  <label class="check">
    <input type="checkbox" role="switch" checked={on} {disabled} aria-describedby={id} {onclick} />
    {label}
  </label>
  <small {id}>{about}</small>
</div>

<style>
  small {
    display: block;
    margin-inline-start: 48px;
    line-height: 1.25;
  }
</style>
