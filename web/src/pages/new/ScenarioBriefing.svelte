<!-- @component What the new-game page shows in place of the options that a scenario decides. -->
<script lang="ts">
  import type { Briefing } from '../../api';
  import Goals from '../../scenario/Goals.svelte';
  import Telegram from '../../scenario/Telegram.svelte';

  let { briefing }: { briefing: Briefing } = $props();
</script>

<Telegram {briefing} />
<Goals {briefing} />
