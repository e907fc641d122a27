<!-- @component Filled for a player who is here, and hollow for one who is away. -->
<script lang="ts">
  let { lit, label }: { lit: boolean; label?: string } = $props();
</script>

<span class={{ lit }} role={label && 'img'} aria-label={label} title={label}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 10px;
    height: 10px;
    margin-inline: 2px;
    border: 1.5px solid var(--text-soft);
    border-radius: 50%;
  }
  .lit {
    border-color: var(--good);
    background: #3f9455;
    box-shadow: 0 0 0 2px var(--good-wash);
  }
</style>
